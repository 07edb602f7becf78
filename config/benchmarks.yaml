# lexweave beside other aligners on the field's gold sets. It needs the extra `benchmarks`.
name: benchmarks
published: config/published.tsv

benchmarks:
  sets:
    - xlwa-bg
    - xlwa-da
    - xlwa-es
    - xlwa-et
    - xlwa-hu
    - xlwa-it
    - xlwa-nl
    - xlwa-pt
    - xlwa-ru
    - xlwa-sl
    - hansards
    - roen
    - jaen
    - zhen
  dictionaries:
    - &french
      pair: [eng, fra]
      gold: data:open-dsl-dict/wiktionary-dict/dsl/oneway/en-fr-enwiktionary.dsl.dz
    - { <<: *french, through: [spa] }
    - &portuguese
      pair: [eng, por]
      gold: data:open-dsl-dict/wiktionary-dict/src/en-pt-enwiktionary.txt
      except_initials: abc # those are for development
    - { <<: *portuguese, through: [spa] }
  spans: [spa, deu]
  # By target of `tagging`, its test set's name, and the gold that stands in for a speaker.
  tagging:
    ewe-contemporary: { set: masakhapos, train: "data:masakhane-io/masakhane-pos/data/ewe/train.txt" }
    luo-contemporary: { set: masakhapos, train: "data:masakhane-io/masakhane-pos/data/luo/train.txt" }
    sna-contemporary: { set: masakhapos, train: "data:masakhane-io/masakhane-pos/data/sna/train.txt" }
    swh-ulb: { set: masakhapos, train: "data:masakhane-io/masakhane-pos/data/swa/train.txt" }
    yor-ytb: { set: ud }

corpus:
  editions: config/benchmark-editions.tsv
  reference_editions: [eng-nheb, fra-louissegond, deu-luther1912, spa-rv1909]

alignment:
  weave:
    bridges: 4 # the three sources, and Spanish

tagging:
  # What `lexweave project --source eng deu fra` fetches.
  sources:
    - edition: eng-nheb
      train:
        - data:UniversalDependencies/UD_English-LinES/*.conllu
        - data:UniversalDependencies/UD_English-EWT/en_ewt-ud-dev.conllu
    - edition: deu-luther1912
      train:
        - data:UniversalDependencies/UD_German-GSD/de_gsd-ud-dev.conllu
        - data:UniversalDependencies/UD_German-LIT/de_lit-ud-test.conllu
        - data:UniversalDependencies/UD_German-PUD/de_pud-ud-test.conllu
    - edition: fra-louissegond
      train:
        - data:UniversalDependencies/UD_French-Sequoia/*.conllu
        - data:UniversalDependencies/UD_French-GSD/fr_gsd-ud-dev.conllu
  targets:
    - edition: ewe-contemporary
      test: [data:masakhane-io/masakhane-pos/data/ewe/test.txt]
    - edition: luo-contemporary
      test: [data:masakhane-io/masakhane-pos/data/luo/test.txt]
    - edition: sna-contemporary
      test: [data:masakhane-io/masakhane-pos/data/sna/test.txt]
    - edition: swh-ulb
      test: [data:masakhane-io/masakhane-pos/data/swa/test.txt]
    - edition: yor-ytb
      test: [data:UniversalDependencies/UD_Yoruba-YTB/yo_ytb-ud-test.conllu]
