# On top of papers.yaml: weave on the languages that are for choosing its settings.
# German and French are tagged from the other two sources.
name: dev-tagging
target: tagging
work_dir: results/papers/work
published: ""

tagging:
  targets:
    - edition: ind-lama
      test: [data:UniversalDependencies/UD_Indonesian-GSD/id_gsd-ud-test.conllu]
    - edition: deu-luther1912
      test: [data:UniversalDependencies/UD_German-GSD/de_gsd-ud-test.conllu]
    - edition: fra-louissegond
      test: [data:UniversalDependencies/UD_French-GSD/fr_gsd-ud-test.conllu]
  repeats: 1
