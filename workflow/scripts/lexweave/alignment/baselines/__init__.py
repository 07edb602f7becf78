"""WAdAd and NMF, the GNN paper's baselines."""
