# The result tables on a workstation: all 84 editions, scored on the test sets.
name: papers
published: config/published.tsv

corpus:
  editions: config/editions.tsv
  # Whole Bibles, translated closely and numbered in the canonical scheme.
  reference_editions:
    - eng-nheb
    - fra-louissegond
    - deu-luther1912
    - spa-rv1909
    - pol-ubg
    - ita-diodati
    - ell-vamvas
    - tgl-1905
    - por-livre
    - ron-cornilescu
    - lav-gluck

alignment:
  pairs:
    - editions: [fin-helfi, heb-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-heb-gold-alignments_test.txt
      train: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-heb-gold-alignments_train.txt
    - editions: [fin-helfi, grc-helfi]
      gold: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-grc-gold-alignments_test.txt
      train: data:cisnlp/graph-align/data/gold-standards/helfi/helfi-fin-grc-gold-alignments_train.txt
    - editions: [eng-nheb, fra-louissegond]
      gold: data:cisnlp/graph-align/data/gold-standards/blinker/eng-fra.gold
      gold_texts: [data:blinker/eng-blinker.txt, data:blinker/fra-blinker.txt]
      gold_versification: eng PSA:org
      dev_verses: 50
  verses: gold
  methods:
    - eflomal-intersection
    - eflomal-gdfa
    - eflomal-feed-intersection
    - eflomal-feed-gdfa
    - wadad-intersection
    - wadad-gdfa
    - nmf-intersection
    - nmf-gdfa
    - gnn-tgdfa
    - gnn-tgdfa-orig
    - weave-direct
    - weave
    - weave-tight
    - weave-phrasal
    - weave-other-pair
    - weave-100-verses
    - weave-gold
  weave:
    bridges:
      [eng-nheb, deu-luther1912, pol-ubg, spa-rv1909, hun-karoli, swe-1917, ell-vamvas, ces-kralicka]
  # In the paper every edition is one. A token with no link to a hub is no node, and gets no tag.
  hubs: [eng-nheb, fin-helfi, fra-louissegond, grc-helfi, heb-helfi, yor-ytb]
  original_links: stock
  graph:
    shards: 8

analysis:
  wanted: true
  drawn_verse: "01003018" # the paper's
  # The first one's words are written out, and this verse's English is under copyright.
  drawn_editions:
    [fra-louissegond, eng-nheb, fin-helfi, heb-helfi, deu-luther1912, spa-rv1909, rus-synodal, arb-vandyke, hin-irv, swh-ulb, tur-ytc, yor-ytb]

tagging:
  sources:
    - edition: eng-nheb
      weight: 2
      train:
        - data:UniversalDependencies/UD_English-LinES/*.conllu
        - data:UniversalDependencies/UD_English-EWT/en_ewt-ud-dev.conllu
      test: [data:UniversalDependencies/UD_English-EWT/en_ewt-ud-test.conllu]
    - edition: deu-luther1912
      train:
        - data:UniversalDependencies/UD_German-GSD/de_gsd-ud-dev.conllu
        - data:UniversalDependencies/UD_German-LIT/de_lit-ud-test.conllu
        - data:UniversalDependencies/UD_German-PUD/de_pud-ud-test.conllu
      test: [data:UniversalDependencies/UD_German-GSD/de_gsd-ud-test.conllu]
    - edition: fra-louissegond
      train:
        - data:UniversalDependencies/UD_French-Sequoia/*.conllu
        - data:UniversalDependencies/UD_French-GSD/fr_gsd-ud-dev.conllu
      test: [data:UniversalDependencies/UD_French-GSD/fr_gsd-ud-test.conllu]
  targets:
    - edition: yor-ytb
      test: [data:UniversalDependencies/UD_Yoruba-YTB/yo_ytb-ud-test.conllu]
      methods:
        - eflomal-intersection-first
        - eflomal-gdfa-first
        - eflomal-intersection
        - eflomal-gdfa
        - gnn-tgdfa
        - gnn-tgdfa-orig
        - weave
    - edition: ind-lama
      test: [data:UniversalDependencies/UD_Indonesian-GSD/id_gsd-ud-test.conllu]
      note: weave's settings were chosen on this test set
  repeats: 3

translation:
  dictionaries:
    - graph: apertium-v1
      path: data:sinaahmadi/TIAD2019/Source code/*.tuple
    - graph: apertium-v2
      path: data:shash42/ApertiumBidixGen/Tool/LangData/RDFParsed/*.txt
  tasks:
    - { graph: apertium-v1, pair: [eng, spa], methods: [otic, weave, weave-cv] }
    - { graph: apertium-v2, pair: [eng, spa], ablate: true }
    - { graph: apertium-v2, pair: [eng, cat] }
    - { graph: apertium-v2, pair: [fra, spa] }
    - { graph: apertium-v2, pair: [spa, por] }
    - graph: apertium-v2
      pair: [eng, fra]
      methods: &shared_task [otic, nuig, weave, weave-direct]
      gold:
        - name: wiktionary
          path: data:open-dsl-dict/wiktionary-dict/dsl/oneway/en-fr-enwiktionary.dsl.dz
          ignore_pos: true
    - graph: apertium-v2
      pair: [eng, por]
      methods: *shared_task
      ablate: true
      gold:
        - name: wiktionary
          path: data:open-dsl-dict/wiktionary-dict/src/en-pt-enwiktionary.txt
          ignore_pos: true
          except_initials: abc # those are for development
    - graph: apertium-v2
      pair: [fra, por]
      methods: *shared_task
      gold:
        - name: muse
          path: data:shash42/ApertiumBidixGen/Tool/LangData/MUSE/fra-por.txt
  editions:
    [eng-nheb, spa-rv1909, fra-louissegond, por-livre, ita-diodati, ron-cornilescu, epo-londona, eus-leizarraga]
  texts:
    - tmx: data:tico-19/tico-19.github.io/data/TM/*.tmx.zip
    - lines:
        eng: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-src.eng.txt
        cat: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.cat.txt
        eus: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.eus.txt
        fra: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.fra.txt
        glg: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.glg.txt
        ita: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.ita.txt
        por: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.por.txt
        ron: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.ron.txt
        spa: data:MicrosoftTranslator/NTREX/NTREX-128/newstest2019-ref.spa.txt
  look_up: [chestnut, chestnut tree]
  nuig: { graph: apertium-v1, pair: [eng, spa] }
  nmt:
    languages: [eng, spa, fra, por, ita, ron]
    left_out: [[eng, spa], [eng, fra], [eng, por], [fra, por]]
