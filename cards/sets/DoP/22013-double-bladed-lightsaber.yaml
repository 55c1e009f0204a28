- name: its damage rolls it again for a second strike
  luck: [2MD]
  p1: {play: [Ace = character inquisitor, Double-Bladed Lightsaber (on Ace)], pool: [Double-Bladed Lightsaber 2MD]}
  steps:
    - p1: [resolve Double-Bladed Lightsaber 2MD, pick Pawn2, yes, pick Pawn2]
  expect:
    Pawn2: damage 4
    Double-Bladed Lightsaber: exhausted Redeploy
    p1: {pool: []}

- name: a side that is not resolved is removed
  luck: [+2MD]
  p1: {play: [Ace = character, Double-Bladed Lightsaber (on Ace)], pool: [Double-Bladed Lightsaber 2MD]}
  steps:
    - p1: [resolve Double-Bladed Lightsaber 2MD, pick Pawn2]
  expect:
    Double-Bladed Lightsaber: exhausted not Redeploy
    p1: {pool: []}

- name: its resource side rolls nothing
  p1: {play: [Ace = character, Double-Bladed Lightsaber (on Ace)], pool: [Double-Bladed Lightsaber 1R]}
  steps:
    - p1: resolve Double-Bladed Lightsaber 1R
  expect:
    Double-Bladed Lightsaber: ready
