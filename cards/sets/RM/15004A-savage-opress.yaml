- name: a card and three resources flip him
  p1: {play: [Savage = 15004A], hand: [Filler], resources: 3}
  steps:
    - p1: use Savage
  expect: {Savage: health 12, p1: {hand: 0, resources: 0}}

- name: two resources do not
  p1: {play: [Savage = 15004A], hand: [Filler], resources: 2}
  steps:
    - p1: use Savage
  expect: {Savage: health 9}

- name: he guards
  p1: {play: [Savage = 15004A]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Savage, pick 2RD]
  expect: {Savage: damage 2, p2: {pool: 0}}

- name: the card is discarded though the resources are lacking
  source: Part 7, Abilities
  p1: {play: [Savage = 15004A], hand: [Filler]}
  steps:
    - p1: use Savage
  expect: {Savage: health 9, p1: {hand: 0}}

- name: the resources are spent though the hand is empty
  source: Part 7, Abilities
  p1: {play: [Savage = 15004A], resources: 3}
  steps:
    - p1: use Savage
  expect: {Savage: health 9, p1: {resources: 0}}

- name: defeated while his action waits, he does not flip
  script: |
    card T1 "Order"
      plot
      action:
        use the action or power action of you.characters blue
        defeat you.characters blue
  p1: {play: [Savage = 15004A, A = character, Order], hand: [Filler], resources: 3}
  steps:
    - p1: use Order
  expect: {Savage: defeated health 9}

- name: flipped, he keeps his damage and both dice, which leave the pool
  p1: {play: [It = 15004A (elite exhausted damage 8)], pool: [It 1MD], hand: [Filler], resources: 3}
  steps:
    - p1: use It
  expect: {It: health 12 damage 8 dice 2 exhausted, p1: {pool: [], resources: 0}}
