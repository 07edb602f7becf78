# On top of papers.yaml and dev/hubs.yaml: the paper's random start and learning rate.
name: dev-random-start

alignment:
  methods: [gnn-tgdfa, gnn-tgdfa-orig]
  gnn:
    distance_start: false
    learning_rate: 0.001
