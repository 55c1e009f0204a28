- name: a spy plays the opponent's event
  p1: {play: [Major = red character spy], hand: [Behind Enemy Lines, Junk = event], resources: 1}
  p2: {hand: ["Con = event cost 1; play: draw 2", Hut = support]}
  steps:
    - p1: [play Behind Enemy Lines, "yes"]
  expect: {p1: {hand: 2, resources: 0}, p2: {discard: [Con]}}

- name: it needs a spy
  p1: {hand: [Behind Enemy Lines, Junk = event]}
  p2: {hand: [Gem = event]}
  steps:
    - p1: play Behind Enemy Lines
  expect: {p1: {sees: []}, next: p2}

- name: the hand is still revealed when Anticipation is played out of it first
  p1: {play: [Major = red character spy], hand: [Behind Enemy Lines, Junk = event]}
  p2: {hand: [Anticipation, "Con = event cost 0; play: draw 2"]}
  steps:
    - p1: play Behind Enemy Lines
    - p2: "yes"
    - p1: "yes"
  expect: {p1: {hand: 2}, p2: {discard: [Anticipation, Con]}}

- name: with nothing to discard the hand is only seen
  p1: {play: [Major = character spy], hand: [Behind Enemy Lines]}
  p2: {hand: [Con = event cost 0]}
  steps:
    - p1: play Behind Enemy Lines
  expect: {p1: {sees: [Con]}, p2: {hand: [Con]}, next: p2}
