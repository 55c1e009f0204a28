- name: a card for each blue character
  p1: {play: [A = blue character, B = blue character, C = character], hand: [Common Cause], resources: 1}
  steps:
    - p1: [play Common Cause]
    - offers: [number 0, number 1, number 2]
    - p1: [number 2]
  expect: {p1: {hand: 2}}

- name: Grogu is spotted too, and an opponent's blue character is not
  p1: {play: [A = blue character, Child = 24077, S = blue support], hand: [Common Cause], resources: 1}
  p2: {play: [B = blue character]}
  steps:
    - p1: play Common Cause
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {p1: {hand: 2}}
