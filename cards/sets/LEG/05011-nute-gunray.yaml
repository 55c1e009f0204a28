- name: they keep their cards and gain less
  p1: {play: [It = 05011]}
  steps:
    - p1: pass
    - p2: [pass, no]
  expect:
    p1: {resources: 2}
    p2: {resources: 1, discard: 0}

- name: they give up two cards instead
  p1: {play: [It = 05011]}
  steps:
    - p1: pass
    - p2: [pass, yes]
  expect:
    p2: {resources: 2, discard: 2}

- name: once he is defeated there is nothing to discard for
  p1: {play: [It = 05011 (damage 7), A = character], battlefield: Night = 13010B}
  steps:
    - p1: pass
    - p2: pass
    - p1: ability Night
  expect:
    It: defeated
    p2: {resources: 2, discard: 0}
    round: 2

- name: one card in the deck is not enough to keep the income
  p1: {play: [It = 05011]}
  p2: {deck: [X = event]}
  steps:
    - p1: pass
    - p2: pass
  expect: {p2: {resources: 1, discard: 0}, round: 2}

- name: he takes back the extra resource of Maz's Vault
  p1: {play: [It = 05011]}
  p2: {play: [B = character, Vault = 05122]}
  steps:
    - p1: pass
    - p2: [pass, "no"]
  expect: {p1: {resources: 3}, p2: {resources: 2}}
