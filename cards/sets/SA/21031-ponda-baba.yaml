- name: an opponent's kill empties his player's hand
  p1: {play: [Ponda Baba, Major = red character], hand: [Junk = event]}
  p2: {pool: [20MD]}
  turn: p2
  steps:
    - p2: [resolve 20MD, pick Ponda Baba]
  expect: {p1: {hand: []}}

- name: his own side's does not
  p1: {play: [Ponda Baba, Major = red character], hand: [Junk = event], pool: [20MD]}
  steps:
    - p1: [resolve 20MD, pick Ponda Baba]
  expect: {p1: {hand: [Junk]}}

- name: a rerolled die and a resource break cheap gear
  p1: {play: [Ponda Baba], pool: [Ponda Baba -], resources: 1}
  p2: {play: [Foe = red character, Gun = upgrade weapon cost 2 (on Foe), Axe = upgrade weapon cost 3 (on Foe), Trick = upgrade ability (on Foe)]}
  luck: [Ponda Baba 2RD]
  steps:
    - p1: [use Ponda Baba, "yes"]
  expect: {Gun: in discard, p1: {pool: [], resources: 0}}
