- name: its shield can block all the melee damage, and then it stays
  source: Card clarifications, Hunker Down
  p1: {play: [Ace = character, Hunker Down (on Ace)]}
  p2: {pool: [1MD]}
  steps:
    - p1: use Hunker Down
    - expect: {Ace: shields 1}
    - p2: [resolve 1MD, pick Ace]
  expect:
    Ace: damage 0 shields 0
    Hunker Down: exhausted on Ace

- name: survives ranged damage but not melee
  p1: {pool: [1RD, 1MD]}
  p2: {play: [Foe = character, Hunker Down (on Foe)]}
  steps:
    - p1: [resolve 1RD, pick Foe]
    - expect: {Hunker Down: on Foe}
    - p2: pass
    - p1: [resolve 1MD, pick Foe]
  expect:
    Hunker Down: in discard

- name: melee damage to another character leaves it alone
  p1: {play: [A = character, B = character, It = 01164 (on A)]}
  p2: {pool: [1MD, 2MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick B, done]
    - expect: {It: in play}
    - p1: pass
    - p2: [resolve 2MD, pick A]
  expect: {It: in discard}

- name: melee damage that is partly blocked discards it
  p1: {play: [A = character (shields 1), It = 01164 (exhausted on A)]}
  p2: {pool: [2MD]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick A]
  expect: {A: damage 1, It: in discard}
