- name: the die turns to the cost of the card shown
  p1: {battlefield: City = 22107, hand: [Two = event cost 2], pool: [1R]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD]}
  steps:
    - p1: use City
  expect: {p2: {pool: [B 2RD], sees: [Two]}}

- name: an empty hand turns nothing
  p1: {battlefield: City = 22107}
  p2: {pool: [3RD]}
  steps:
    - p1: use City
  expect: {p2: {pool: [3RD]}}

- name: a free card turns a die to a blank
  p1: {battlefield: "22107", hand: [A = event cost 0]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Daiyu City
  expect: {p2: {pool: ["-"]}}

- name: a raised value is the one that counts
  p1: {battlefield: "22107", hand: [E = event cost 3]}
  p2: {play: ["08058 (shields 2)"], pool: [Qui-Gon Jinn -]}
  steps:
    - p1: use Daiyu City
    - offers: [side 2MD, side 2Sh]
