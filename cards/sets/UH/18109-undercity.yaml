- name: a card is drawn and another buried
  p1: {battlefield: Undercity, hand: [Junk = event], deck: [Gem = event, Rock = event]}
  steps:
    - p1: [use Undercity, pick Junk]
  expect: {p1: {hand: [Gem], deck: [Rock, Junk]}}

- name: an empty deck buries nothing
  p1: {battlefield: Undercity, hand: [Junk = event], deck: []}
  steps:
    - p1: use Undercity
  expect: {p1: {hand: [Junk]}}

- name: claiming draws
  p1: {battlefield: Undercity}
  steps:
    - p1: [claim, ability Undercity]
  expect: {p1: {hand: 1}}
