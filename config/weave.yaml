# On top of papers.yaml: the quick rows of the tables of alignment and tagging.
name: weave
target: alignment
work_dir: results/papers/work

alignment:
  methods: [weave-direct, weave, weave-tight, weave-phrasal, weave-100-verses]
  weave: { repeats: 1 }

tagging:
  targets:
    - edition: yor-ytb
      test: [data:UniversalDependencies/UD_Yoruba-YTB/yo_ytb-ud-test.conllu]
    - edition: ind-lama
      test: [data:UniversalDependencies/UD_Indonesian-GSD/id_gsd-ud-test.conllu]
      note: weave's settings were chosen on this test set
