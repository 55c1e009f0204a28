- name: two moves of different titles join the deck
  source: Clarifications, Form Drills
  p1: {hand: [Form Drills], aside: [2x A = event move, B = villain event move, C = event move, D = event]}
  steps:
    - p1: [play Form Drills, pick A]
    - offers: [pick B, pick C]
    - p1: pick B
  expect: {p1: {deck: 12, aside: [A, C, D]}}
- name: an opponent's set-aside moves stay, and so does an event that is no move
  p1: {hand: [It = 14065], aside: [Fatal Blow, Twin Strike, X = event]}
  p2: {aside: [Draw Closer]}
  steps:
    - p1: [play It, pick Fatal Blow]
  expect: {p1: {deck: 12, aside: [X]}, p2: {aside: 1}}
- name: moves under a plot are not set aside
  p1: {play: [A = character, Lightsaber Mastery], hand: [It = 14065], aside: [Fatal Blow (under Lightsaber Mastery), Twin Strike, Draw Closer]}
  steps:
    - p1: [play It, pick Twin Strike]
  expect: {Fatal Blow: under Lightsaber Mastery, p1: {deck: 12}}
