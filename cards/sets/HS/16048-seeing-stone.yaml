- name: the top card buys a reroll
  p1: {play: [Seeing Stone], pool: [2RD]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [use Seeing Stone, pick 2RD]
  expect: {p1: {deck: 9, pool: [1R]}, Seeing Stone: exhausted}

- name: an empty deck buys none
  p1: {play: [Seeing Stone], pool: [2RD], deck: []}
  steps:
    - p1: use Seeing Stone
  expect: {p1: {pool: [2RD]}, Seeing Stone: exhausted}

- name: with no dice to reroll the top card still goes
  p1: {play: [Seeing Stone]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Seeing Stone
  expect: {Seeing Stone: exhausted, p1: {deck: 9}, p2: {pool: [2RD]}}
