- name: the opponent gives up a die
  p1: {battlefield: Road = 23118}
  p2: {pool: [3RD], hand: [Junk = event]}
  steps:
    - p1: [claim, ability Road]
    - p2: option 1
  expect: {p2: {pool: [], hand: 1}}

- name: or a card of their choice
  p1: {battlefield: Road = 23118}
  p2: {pool: [3RD], hand: [Junk = event, Gem = event]}
  steps:
    - p1: [claim, ability Road]
    - p2: [option 2, pick Junk]
  expect: {p2: {pool: 1, hand: [Gem]}}

- name: each opponent chooses, and may choose what costs nothing
  p1: {battlefield: 23118}
  p2: {pool: [2RD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [claim, ability Rix Road]
    - p2: option 2
    - p3: option 1
  expect:
    p2: {pool: 1}
    p3: {pool: 0}
