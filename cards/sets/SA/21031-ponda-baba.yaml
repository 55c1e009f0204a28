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

- name: with no resource the die stays
  p1: {play: [It = 21031], pool: [It 1R]}
  p2: {play: [B = character, U = upgrade weapon cost 1 (on B)]}
  luck: [It 2RD]
  steps:
    - p1: use It
  expect: {U: in play, p1: {pool: [It 2RD]}, next: p2}

- name: an opponent's indirect damage empties the hand too
  turn: p2
  p1: {play: [It = 21031 (damage 11), A = character], hand: [Filler]}
  p2: {pool: [1ID]}
  steps:
    - p2: resolve 1ID
    - p1: 1 to It
  expect: {It: defeated, p1: {hand: 0}}
