- name: a resource readies it
  p1: {play: [General Grievous' Wheel Bike (exhausted)], resources: 1}
  steps:
    - p1: [use General Grievous' Wheel Bike, option 1]
  expect:
    General Grievous' Wheel Bike: ready
    p1: {resources: 0}

- name: so does its rider
  p1: {play: [General Grievous' Wheel Bike (exhausted), General Grievous = character]}
  steps:
    - p1: [use General Grievous' Wheel Bike, option 2]
  expect:
    General Grievous' Wheel Bike: ready

- name: without him that way does nothing
  p1: {play: [General Grievous' Wheel Bike (exhausted)], resources: 1}
  steps:
    - p1: [use General Grievous' Wheel Bike, option 2]
  expect:
    General Grievous' Wheel Bike: exhausted

- name: an opposing Grievous is not spotted
  p1: {play: [07031 (exhausted)]}
  p2: {play: [01003]}
  steps:
    - p1: [use General Grievous' Wheel Bike, option 2]
  expect: {General Grievous' Wheel Bike: exhausted}

- name: without a resource that way does nothing
  p1: {play: [07031 (exhausted)]}
  steps:
    - p1: [use General Grievous' Wheel Bike, option 1]
  expect: {General Grievous' Wheel Bike: exhausted}
