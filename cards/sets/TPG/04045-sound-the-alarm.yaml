- name: only damage dice are offered
  luck: [A 1R]
  p1: {hand: [Sound The Alarm]}
  p2: {pool: [A = 2RD, 2ID, 2R]}
  steps:
    - p1: [play Sound The Alarm]
    - offers: [pick A 2RD, pick 2ID, done]
    - p1: [pick A 2RD, done]
  expect: {p2: {pool: [A 1R, 2ID, 2R]}}

- name: modifiers and indirect damage count, and all the dice are one opponent's
  source: the terms Showing and Reminder Text
  p1: {hand: [It = 04045], pool: [1RD]}
  p2: {pool: [+2RD, 2ID]}
  p3: {pool: [3MD]}
  steps:
    - p1: [play It, pick p2]
    - offers: [pick +2RD, pick 2ID, done]
