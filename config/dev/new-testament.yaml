# On top of papers.yaml: the New Testament under the `all` schedule, with the cheap eflomal setting.
name: nt-all
work_dir: results/nt/work
published: ""

corpus:
  testament: new

alignment:
  pairs:
    - editions: [fin-helfi, grc-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-grc-gold-alignments_test.txt
  methods: [eflomal-feed-gdfa, gnn-tgdfa]
  schedule: all
  hubs: []
  eflomal:
    bridges: { samplers: 1, effort: 0.1 }
  graph:
    training_verses: 400
    shards: 1
  gnn:
    min_visits: 0

analysis: { wanted: false, drawn_editions: [] }
tagging: { sources: [], targets: [] }
translation: { dictionaries: [], tasks: [], editions: [], texts: [], nuig: { graph: "", pair: [] } }
