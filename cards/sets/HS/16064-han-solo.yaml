- name: he detects and trades a card
  p1: {play: [Han = 16064], hand: [Junk = event]}
  p2: {hand: [Secret = event]}
  steps:
    - p1: [activate Han, ability Han Detect, "yes"]
  expect: {Secret: detected, p1: {hand: [Filler], pool: 0}}

- name: elite, he rolls two trooper dice even without trading
  p1: {play: [Han = 16064 (elite)], hand: [Junk = event]}
  steps:
    - p1: [activate Han, ability Han Detect, "no"]
  expect: {p1: {hand: [Junk], pool: 2}}

- name: with an empty hand nothing is drawn, and the dice still come
  p1: {play: [It = 16064 (elite)]}
  steps:
    - p1: [activate It, ability It Detect]
  expect: {p1: {hand: [], pool: 2}}
