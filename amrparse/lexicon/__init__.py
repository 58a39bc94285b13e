"""What is known about words and concepts before, and from, the training corpus."""
