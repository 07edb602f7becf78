# On top of papers.yaml: weave's main rows, without the paper's slow methods.
name: weave
target: alignment
work_dir: results/papers/work

alignment:
  methods: [weave-direct, weave, weave-tight, weave-phrasal, weave-100-verses]

tagging:
  targets:
    - edition: yor-ytb
      test: [data:UniversalDependencies/UD_Yoruba-YTB/yo_ytb-ud-test.conllu]
    - edition: ind-lama
      test: [data:UniversalDependencies/UD_Indonesian-GSD/id_gsd-ud-test.conllu]
      note: weave's settings were chosen on this test set

translation:
  tasks:
    - graph: apertium-v2
      pair: [eng, fra]
      methods: [weave]
      gold:
        - name: wiktionary
          path: data:open-dsl-dict/wiktionary-dict/dsl/oneway/en-fr-enwiktionary.dsl.dz
          ignore_pos: true
    - graph: apertium-v2
      pair: [eng, por]
      methods: [weave]
      gold:
        - name: wiktionary
          path: data:open-dsl-dict/wiktionary-dict/src/en-pt-enwiktionary.txt
          ignore_pos: true
          except_initials: abc
  look_up: []
  nuig: { pair: [] }
