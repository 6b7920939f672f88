package dev.tweenery.examples.docs;

/** Runs the tests that the page on testing shows. */
class TestingSnippetsTest extends TestingSnippets {}
