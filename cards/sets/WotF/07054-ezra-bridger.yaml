- name: two upgrades draw one card
  p1: {play: [Ezra Bridger, 2x Pin = upgrade (on Ezra Bridger)]}
  steps:
    - p1: use Ezra Bridger
  expect:
    p1: {hand: 1}

- name: three draw two
  p1: {play: [Ezra Bridger, 3x Pin = upgrade (on Ezra Bridger)]}
  steps:
    - p1: use Ezra Bridger
  expect:
    p1: {hand: 2}

- name: none draw none
  p1: {play: [Ezra Bridger]}
  steps:
    - p1: use Ezra Bridger
  expect:
    p1: {hand: 0}
