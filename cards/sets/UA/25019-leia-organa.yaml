- name: her ones can focus, and her twos cannot
  p1: {play: [Leia Organa (elite)], pool: [Leia Organa 1R, Leia Organa 2RD]}
  steps:
    - has: [resolve Leia Organa 1R as focus]
    - lacks: [resolve Leia Organa 2RD as focus]

- name: a red one resolves and stays
  p1: {play: [Leia Organa], pool: [red 1R, red 2R, blue 1Sh]}
  steps:
    - p1: use Leia Organa
  expect: {p1: {resources: 1, pool: 3}, next: p2}

- name: her own one can stay in the pool as a focus
  p1: {play: [Leia Organa], pool: [Leia Organa 1R, 2Sh]}
  steps:
    - p1: use Leia Organa
    - offers: [resolve Leia Organa 1R, resolve Leia Organa 1R as focus]

- name: a one that an effect increases can still be a focus
  p1: {play: [Leia = 25019], pool: [Leia 1R, 2Sh], hand: [It = 07079]}
  steps:
    - p1: play It
    - has: [resolve Leia 1R as focus]
