# On top of papers.yaml: weave on the entries of Wiktionary that are for choosing its settings.
name: dev-translation
target: translation
work_dir: results/papers/work
published: ""

translation:
  tasks:
    - graph: apertium-v2
      pair: [eng, por]
      gold:
        - name: wiktionary-dev
          path: data:open-dsl-dict/wiktionary-dict/src/en-pt-enwiktionary.txt
          ignore_pos: true
          only_initials: abc
  look_up: []
  nuig: { pair: [] }
