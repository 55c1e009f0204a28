- name: he must hurt himself and someone else
  p1: {play: [Anakin = 13001A, Friend = red character]}
  steps:
    - p1: activate Anakin
    - offers: [pick Friend, pick Pawn2]
    - p1: pick Pawn2
  expect: {Anakin: damage 1 titled Anakin Skywalker, Pawn2: damage 2}

- name: a kill flips him, with his tokens and upgrade, and swaps both dice
  source: Part 1, Double-sided cards
  p1: {play: [Anakin = 13001A (elite damage 3 shields 2), Saber = upgrade die 2MD 2MD 2MD 2MD 2MD 2MD (on Anakin)]}
  p2: {play: [Guard = red character (damage 8), Scout = red character]}
  steps:
    - p1: [activate Anakin, pick Guard]
  expect:
    Guard: defeated
    Anakin: damage 3 shields 1 health 15 exhausted elite dice 2 sith not jedi titled Darth Vader
    Saber: on Anakin
    p1: {pool: [Saber 2MD]}

- name: if his own damage defeats him he does not come back flipped
  p1: {play: [Anakin = 13001A (damage 9), Friend = red character]}
  p2: {play: [Guard = red character (damage 8), Scout = red character]}
  steps:
    - p1: [activate Anakin, pick Guard]
  expect: {Guard: defeated, Anakin: defeated titled Anakin Skywalker}

- name: a support that takes damage can be hit, but losing it is no defeat
  p1: {play: [Anakin = 13001A]}
  p2: {play: [Scout = red character, Guard = 25011 (damage 1)]}
  steps:
    - p1: [activate Anakin, pick Guard]
  expect: {Guard: in discard, Anakin: damage 1 titled Anakin Skywalker}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 13001A]}
  steps:
    - p1: play Mud
  expect: {It: exhausted damage 0, next: p2}

- name: defeating a player's last character flips him too
  p1: {play: [Anakin = 13001A]}
  p2: {play: [Foe = character (damage 8)]}
  p3: {pool: [1R]}
  steps:
    - p1: [activate Anakin, pick Foe]
  expect: {Anakin: titled Darth Vader, p2: {eliminated: true}}

- name: he does not flip if his own damage was sent elsewhere
  source: Part 7, "Then" effects
  p1: {play: [Anakin = 13001A, Friend = yellow character, Decoy = 08105 (on Friend)]}
  p2: {play: [Guard = red character (damage 8), Scout = red character]}
  steps:
    - p1: [activate Anakin, pick Guard, "yes"]
  expect: {Guard: defeated, Friend: damage 1, Anakin: damage 0 titled Anakin Skywalker}

- name: his shield blocks his own damage, and a kill of his own side flips him
  luck: [1R]
  p1: {play: [It = 13001A (shields 1), B = character (damage 8)]}
  steps:
    - p1: [activate It, pick B]
  expect: {B: defeated, It: damage 0 shields 0 titled Darth Vader}
