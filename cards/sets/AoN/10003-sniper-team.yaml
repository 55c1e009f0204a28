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

- name: a blank steps up to the side of value 1
  p1: {play: [Sniper Team], pool: [Sniper Team -], hand: [Dodge]}
  steps:
    - p1: use Sniper Team
  expect: {p1: {pool: [Sniper Team 1RD], hand: 0}}

- name: a raised die still steps up to its highest side
  p1: {play: [Sniper Team, "S = support; ongoing: you.pool showing ranged gets +1 value"], pool: [Sniper Team 3RD1], hand: [Dodge]}
  steps:
    - p1: use Sniper Team
  expect: {p1: {pool: [Sniper Team 5RD2]}}
