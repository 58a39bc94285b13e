"""Training: one loop, and a task for each family of model."""
