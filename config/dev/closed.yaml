# On top of papers.yaml and dev/hubs.yaml: the graph closed through its hubs.
name: dev-closed

alignment:
  graph:
    closed: true
