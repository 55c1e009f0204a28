- name: one top card is discarded and the other drawn
  p1: {play: [Major = red character, Scout Trooper]}
  p2: {deck: [Gem = event, Junk = event, Rock = event]}
  steps:
    - p1: [activate Scout Trooper, "yes", pick Gem]
  expect: {p2: {discard: [Gem], hand: [Junk], deck: [Rock]}}

- name: a lone card is discarded
  p1: {play: [It = 21025]}
  p2: {deck: [A = event]}
  steps:
    - p1: [activate It, "yes"]
  expect: {p2: {discard: [A], hand: 0}}
