- name: a right guess deals two
  p1: {play: [A = blue character], hand: [Thoughts = 24009], resources: 1}
  p2: {hand: [Plan = red event]}
  steps:
    - p1: [play Thoughts, name red, pick Pawn2]
  expect: {Pawn2: damage 2, Plan: in discard}

- name: a wrong one only discards
  p1: {play: [A = blue character], hand: [Thoughts = 24009], resources: 1}
  p2: {hand: [Plan = red event]}
  steps:
    - p1: [play Thoughts, name blue]
  expect: {Plan: in discard, next: p2}

- name: the hand must have a card, if any has
  p1: {play: [Monk = blue character], hand: [It = 24009], resources: 1}
  p2: {hand: [Junk = red event cost 9]}
  steps:
    - p1: [play It, name blue]
  expect: {Junk: in discard, next: p2}

- name: gray can be named, and your own hand used
  p1: {play: [A = blue character], hand: [24009, Junk = event], resources: 1}
  p2: {hand: [Other = red event]}
  steps:
    - p1: [play Your Thoughts Betray You, name gray, pick p1, pick Pawn2]
  expect: {Junk: in discard, Pawn2: damage 2}

- name: a card that takes the picked one's place is the one compared
  p1: {play: [A = blue character, Agent = 14014], hand: [24009], resources: 1}
  p2: {hand: [Seen = red event (detected), Hidden = blue event]}
  luck: [Hidden]
  steps:
    - p1: [play Your Thoughts Betray You, name red, "yes", pick Pawn2]
  expect: {Seen: in discard, Pawn2: damage 2}
