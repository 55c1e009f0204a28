- name: a hit on a wanted character captures it, even through shields
  p1: {play: [Hunter = yellow character, Plot = 13006A, Price = downgrade bounty (on Mark)], pool: [1RD]}
  p2: {play: [Mark = red character (shields 1)]}
  steps:
    - p1: [resolve 1RD, pick Mark, "yes"]
    - lacks: [activate Mark]
    - expect: {Plot: titled Captured}
  expect: {Plot: exhausted downgrade controller p1 on Mark}

- name: the capture can be declined
  p1: {play: [Hunter = yellow character, Plot = 13006A, Price = downgrade bounty (on Mark)], pool: [1MD]}
  p2: {play: [Mark = red character]}
  steps:
    - p1: [resolve 1MD, pick Mark, "no"]
  expect: {Plot: ready titled Closing In}

- name: indirect damage does not do it
  p1: {play: [Hunter = yellow character, Plot = 13006A, Price = downgrade bounty (on Mark)], pool: [1ID]}
  p2: {play: [Mark = red character]}
  steps:
    - p1: resolve 1ID
  expect: {Mark: damage 1, next: p2}

- name: nor does a hit on a character with no bounty, or one that defeats it
  p1: {play: [Hunter = yellow character, Plot = 13006A, Price = downgrade bounty (on Mark), Hex = downgrade curse (on Scout)], pool: [1RD, 2RD]}
  p2: {play: [Mark = red character (damage 8), Scout = red character]}
  steps:
    - p1: [resolve 1RD, pick Scout, resolve 2RD, pick Mark]
  expect: {Plot: ready titled Closing In, next: p2}

- name: an exhausted plot cannot capture
  p1: {play: [Hunter = yellow character, Plot = 13006A (exhausted), Price = downgrade bounty (on Mark)], pool: [1MD]}
  p2: {play: [Mark = red character]}
  steps:
    - p1: [resolve 1MD, pick Mark]
  expect: {Plot: titled Closing In, next: p2}

- name: an event's plain damage does not do it
  p1: {play: [Hunter = yellow character, Plot = 13006A, Price = downgrade bounty (on Mark)], hand: ["Jab = event cost 0; play: deal 1 to opponents.characters"]}
  p2: {play: [Mark = red character]}
  steps:
    - p1: play Jab
  expect: {Mark: damage 1, Plot: titled Closing In, next: p2}
