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
