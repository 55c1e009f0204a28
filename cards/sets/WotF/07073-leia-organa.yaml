- name: a character die's value is milled
  p1: {play: [Leia Organa], pool: [character 3RD, support 2R]}
  steps:
    - p1: [use Leia Organa, pick p2]
  expect:
    p2: {deck: 7, discard: 3}
    p1: {pool: [2R]}

- name: an empty deck cannot be chosen while another has cards
  p1: {play: [Leia Organa], pool: [character 3RD]}
  p2: {deck: []}
  steps:
    - p1: use Leia Organa
  expect:
    p1: {deck: 7}

- name: another character's modifier can mill your own deck
  p1: {play: [It = 07073], pool: [character +2MD, upgrade 3RD]}
  steps:
    - p1: [use It, pick p1]
  expect: {p1: {deck: 8, pool: [3RD]}}
