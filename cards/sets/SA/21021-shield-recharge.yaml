- name: a damage past shields buys two more
  p1: {play: [Major = red character (shields 1)], hand: [Shield Recharge]}
  steps:
    - p1: play Shield Recharge
  expect: {Major: damage 1 shields 3, next: p1 extra}

- name: an opponent's character that takes the damage over gets no shields
  p1: {play: [Major = red character], hand: [Shield Recharge]}
  p2: {play: [Foe = yellow character, 08105 (on Foe)]}
  steps:
    - p1: play Shield Recharge
    - p2: "yes"
  expect: {Major: damage 0 shields 0, Foe: damage 1 shields 0}

- name: a full set of shields stays, and the action is still gained
  p1: {play: [A = character (shields 3)], hand: [It = 21021]}
  steps:
    - p1: play It
  expect: {A: damage 1 shields 3, next: p1 extra}
