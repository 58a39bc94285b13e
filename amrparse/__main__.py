"""``python -m amrparse``, which is also how ``torchrun -m`` starts it."""

from amrparse.cli import main

if __name__ == "__main__":
    main()
