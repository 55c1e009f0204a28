- name: two different bounties join the deck, and the board is set up
  p1: {play: [Greef = 16096], aside: [2x Now It's Personal, Mark = downgrade bounty, Curse = downgrade]}
  setup: true
  luck: [Greef 1R]
  steps:
    - p1: pick Now It's Personal
    - offers: [pick Mark, done]
    - p1: [pick Mark, done]
    - p2: done
    - p1: [pick p1, "yes"]
  expect: {p1: {deck: 7, aside: 2, play: [Greef, Bounty Board], resources: 2}}

- name: both offers can be declined
  p1: {play: [Greef = 16096], aside: [Mark = downgrade bounty]}
  setup: true
  luck: [Greef 1R]
  steps:
    - p1: [done, done]
    - p2: done
    - p1: [pick p1, "no"]
  expect: {Mark: in aside, p1: {deck: 5, play: [Greef]}}
