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

- name: with an empty hand, the card drawn is the one buried
  p1: {battlefield: 18109, deck: [Top = event cost 9, Next = event cost 9]}
  p2: {pool: [1R]}
  steps:
    - p1: use Undercity
    - p2: resolve 1R
    - p1: [claim, ability Undercity]
    - expect: {p1: {hand: [Next], deck: [Top]}}
