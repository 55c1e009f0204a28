- name: she takes a subtype
  p1: {play: [Zam = 23033]}
  setup: true
  luck: [1RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name jedi]
  expect: {Zam: jedi}

- name: her die copies a symbol and passes shields
  p1: {play: [Zam = 23033], pool: [Zam 1R]}
  p2: {play: [B = character (shields 1)], pool: [character 2MD, upgrade 3Sh, character 0F]}
  steps:
    - p1: [use Zam, pick B]
  expect: {B: damage 1 shields 1, p2: {pool: 3}}

- name: a lower die cannot be copied
  p1: {play: [Zam = 23033], pool: [Zam 2RD]}
  p2: {pool: [character 1R]}
  steps:
    - p1: use Zam
  expect: {p1: {pool: 1}, next: p2}

- name: a die that she cannot pay for is not offered
  p1: {play: [Zam = 23033 (elite)], pool: [Zam 2RD1, Zam 1Dr]}
  p2: {pool: [character 3R]}
  steps:
    - p1: [use Zam, pick 3R]
  expect: {p1: {resources: 1, pool: [Zam 2RD1]}}

- name: the subtype outlasts the loss of her abilities
  p1: {play: [Zam = 23033]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  setup: true
  luck: [1RD]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name jedi, pass]
    - p2: play Mind Extraction
  expect: {Zam: jedi}

- name: she copies an opposing character die's symbol at her own value
  p1: {play: [Zam = 23033], pool: [Zam 2RD]}
  p2: {pool: [character 3R, upgrade 3Sh]}
  steps:
    - p1: use Zam
  expect:
    p1: {resources: 2, pool: []}

- name: copied indirect damage passes shields
  p1: {play: [Zam = 23033], pool: [Zam 1R]}
  p2: {play: [Foe = character (shields 2)], pool: [character +1ID]}
  steps:
    - p1: use Zam
  expect:
    Foe: damage 1 shields 2
