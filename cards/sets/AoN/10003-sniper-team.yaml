- name: a card steps the die up
  p1: {play: [Sniper Team], pool: [Sniper Team 2RD], hand: [Filler]}
  steps:
    - p1: [use Sniper Team]
  expect: {p1: {pool: [Sniper Team 3RD1], hand: 0}}

- name: with two dice it turns only one
  p1: {play: [Sniper Team (elite)], pool: [Sniper Team 1RD, Sniper Team 2RD], hand: [Filler]}
  steps:
    - p1: [use Sniper Team, pick Sniper Team 2RD]
  expect: {p1: {pool: [Sniper Team 1RD, Sniper Team 3RD1]}}

- name: of two dice, it turns the one that can go higher
  p1: {play: [Sniper Team (elite)], pool: [Sniper Team 1RD, Sniper Team 4RD2], hand: [Filler]}
  steps:
    - p1: [use Sniper Team]
  expect: {p1: {pool: [Sniper Team 2RD, Sniper Team 4RD2]}}
