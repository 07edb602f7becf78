"""The graph neural network of Imani et al. (2022), section 3.1."""
