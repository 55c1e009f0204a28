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

- name: downgrades and the upgrades of others do not count
  p1: {play: [It = 07054, A = character, Hat = upgrade (on It), Axe = upgrade (on It), Bow = upgrade (on A)]}
  p2: {play: [Wound = downgrade (on It)]}
  steps:
    - p1: use It
  expect: {p1: {hand: 1}}
