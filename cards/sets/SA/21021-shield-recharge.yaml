- name: a damage past shields buys two more
  p1: {play: [Major = red character (shields 1)], hand: [Shield Recharge]}
  steps:
    - p1: play Shield Recharge
  expect: {Major: damage 1 shields 3, next: p1 extra}
