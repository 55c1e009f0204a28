- name: her die pays to reroll two of yours
  p1: {play: [Leia Organa], pool: [Leia Organa 1F, 2MD, 3MD, 4MD]}
  p2: {pool: [3RD]}
  luck: [1R, 1Sh]
  steps:
    - p1: use Leia Organa
    - offers: [done, pick 2MD, pick 3MD, pick 4MD]
    - p1: [pick 2MD, pick 3MD]
  expect:
    p1: {pool: [1R, 1Sh, 4MD]}
    next: p2

- name: she may reroll none, and cannot act without her die
  p1: {play: [Leia Organa], pool: [Leia Organa 1F, 2MD]}
  steps:
    - p1: [use Leia Organa, done]
    - p2: pass
    - lacks: [use Leia Organa]
  expect:
    p1: {pool: [2MD]}

- name: an elite pays with one die and may reroll the other, but not an opponent's
  p1: {play: [Leia = 01028 (elite)], pool: [Leia 1RD, Leia -]}
  p2: {pool: [2MD]}
  luck: [2RD]
  steps:
    - p1: [use Leia, pick Leia 1RD]
    - offers: [pick Leia -, done]
    - p1: pick Leia -
  expect: {p1: {pool: [Leia 2RD]}}
