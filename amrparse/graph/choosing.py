"""Choose the unit of each filled slot: the likeliest category and lemma that fit together."""

from amrparse.amr.nodes import CONCEPT, STRING
from amrparse.amr.token import Token
from amrparse.graph.config import MAX_NODES
from amrparse.graph.runner import CATEGORY_CHOICES, Slots
from amrparse.graph.schema import Schema
from amrparse.graph.units import ENTITY, MAX_GAP, PIECE, Unit, template
from amrparse.graph.vocabulary import FIRST_LEMMA, FIRST_MODE
from amrparse.lexicon.copying import Copier

_ADDRESSES = {"URL": "url-entity :value <string>", "EMAIL": "email-address-entity :value <string>"}
# What an outcome that was not among the likeliest is taken to have.
_LEAST_CHANCE = 0.01


class UnitChooser:
    """Reads the concept model's output for one language."""

    def __init__(self, schema: Schema, copier: Copier):
        self._copier, self._slots = copier, schema.config.slots
        self._modes = schema.config.copy_modes
        self._categories = schema.vocabulary.categories
        self._entities = schema.vocabulary.entities
        self._lemmas = [lemma.partition(" ")[::2] for lemma in schema.vocabulary.lemmas]

    def choose(
        self, slots: Slots, tokens: list[Token]
    ) -> tuple[list[Unit], list[float], list[int]]:
        """Give the units in the order of the sentence, their probabilities and their slots."""
        units, chances, places = list[Unit](), [], []
        unit: Unit | None
        room, open_string = MAX_NODES, -MAX_GAP - 2
        for place, choices, odds in zip(*(array.tolist() for array in slots), strict=True):
            index = place // self._slots
            if address := _ADDRESSES.get(tokens[index].entity):
                if units and units[-1].token == index:
                    continue
                unit, chance = Unit(address, tokens[index].form, "", index), 1.0
            else:
                may_continue = 0 < index - open_string <= MAX_GAP + 1
                unit, chance = self._best(tokens, index, choices, odds, may_continue)
            if unit is None:
                continue
            shape = template(unit.category)
            if (room := room - len(shape.parts)) < 0:
                break
            open_string = index if shape.kind == STRING else open_string
            units.append(unit)
            chances.append(chance)
            places.append(place)
        return units, chances, places

    def _best(
        self,
        tokens: list[Token],
        index: int,
        choices: list[int],
        odds: list[float],
        may_continue: bool,
    ) -> tuple[Unit | None, float]:
        best, best_chance = None, 0.0
        for number, chance in zip(choices[:CATEGORY_CHOICES], odds, strict=False):
            if chance <= best_chance:
                break
            category, entity = self._categories[number], ""
            if category == PIECE and not may_continue:
                continue
            lemma, lemma_chance = self._lemma(tokens, index, category, choices, odds)
            if lemma and chance * lemma_chance > best_chance:
                if category.startswith(ENTITY):
                    is_known = choices[-1] < len(self._entities)
                    entity = self._entities[choices[-1]] if is_known else "thing"
                best, best_chance = Unit(category, lemma, entity, index), chance * lemma_chance
        if best is None and (lemma := self._copier.copy(tokens, index, CONCEPT, 0)):
            return Unit(f"<{CONCEPT}>", lemma, "", index), _LEAST_CHANCE
        return best, best_chance * (odds[-1] if best and best.entity else 1)

    def _lemma(
        self, tokens: list[Token], index: int, category: str, choices: list[int], odds: list[float]
    ) -> tuple[str, float]:
        """Find the likeliest lemma for a category, adding up the outcomes that give the same."""
        _, _, _, kind, source = template(category)
        chances: dict[str, float] = {}
        for outcome, chance in zip(
            choices[CATEGORY_CHOICES:-1], odds[CATEGORY_CHOICES:], strict=False
        ):
            if chance < _LEAST_CHANCE:
                break
            if outcome >= FIRST_LEMMA:
                own_kind, lemma = self._lemmas[outcome]
                lemma = lemma if own_kind == kind else ""
            else:
                is_mode = 0 <= outcome - FIRST_MODE < self._modes
                lemma = (
                    self._copier.copy(tokens, index, source, outcome - FIRST_MODE)
                    if is_mode
                    else ""
                )
            if lemma:
                chances[lemma] = chances.get(lemma, 0.0) + chance
        if not chances:
            return self._copier.copy(tokens, index, source, 0), _LEAST_CHANCE
        lemma = max(chances, key=chances.__getitem__)
        return lemma, chances[lemma]
