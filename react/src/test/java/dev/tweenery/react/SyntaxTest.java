package dev.tweenery.react;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A module means what it does after React Native's Babel preset. */
class SyntaxTest extends RootFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            part.js                    | a: number; +b: ?string; static c: number; #own: number;
            part.tsx                   | private a!: number; readonly b?: string; static c: number; #own: number;
            node_modules/part/index.js | a; declare b: number; static +c: number; #own;
            """)
    void aFieldWithNoValueHidesNothing(String file, String fields) {
        write(file, """
                class Base { static c = 3; a = 1; b = 2; }
                export default class extends Base {
                  %s
                  d: number = 4;
                  inner = new (class extends Base { a: number })();
                  all() { return [this.a, this.b, this.constructor.c, this.d, this.inner.a, #own in this]; }
                }
                """.formatted(fields));
        run("import Part from '%s'; console.log(new Part().all()); export default () => null;"
                .formatted(file.startsWith("part") ? "./part" : "part"));
        assertThat(logged).containsExactly("[1,2,3,4,1,true]");
    }

    @Test
    void importsRunFirstAndInOrderWhereverTheyAreWritten() {
        write("first.js", "console.log('first'); export default 1; export const own = 'theirs', two = 2;");
        write("second.js", "console.log('second'); export const three = 3;");
        write("index.js", "console.log('index'); export const own = 'own';\nexport * from './first';");
        run("""
                console.log(one, all.two, all.own, three);
                import * as all from './index';
                export default () => null;
                import {three} from './second'
                import one from './first';
                """);
        assertThat(logged).containsExactly("first", "index", "second", "1 2 own 3");
    }

    @Test
    void aModuleInACycleSeesWhatItsIndexHasPassedOnSoFar() {
        write("index.js", "export {a} from './a';\nexport * from './b';\nexport * from './c';");
        write("a.js", "export const a = 1;");
        write("b.js", "export const b = 2;");
        write("c.js", "import {a, b} from './index'; export const c = a + b;");
        run("import {c} from './index'; console.log(c); export default () => null;");
        assertThat(logged).containsExactly("3");
    }

    @Test
    void oneStatementMayExportSeveralVariables() {
        write("part.tsx", """
                export const a: Map<string, number> = new Map<string, number>([['a', 1]]),
                  b = <T, U>(x: T, y: U) => `${x},${y}`, {c, d = 4} = {c: 3}, e = <i>, {(0, 1)}</i>;
                export let f, g = 7;
                export const enum H { I, J }
                """);
        run("""
                import {a, b, c, d, e, f, g, H} from './part';
                console.log(a.size, b(1, 2), c, d, e.type, f, g, H.J);
                export default () => null;
                """);
        assertThat(logged).containsExactly("1 1,2 3 4 i undefined 7 1");
    }

    @Test
    void aLateImportThatFailsNamesItsOwnLine() {
        write("part.js", "console.log('ran');\n\nimport './nowhere';");
        run("import './part';");
        assertThat(takeError().toString()).contains("part.js:3: ", "./nowhere");
        assertThat(logged).isEmpty();
    }

    @Test
    void aComponentThatStatesTheTypeOfItsPropsKeepsThem() {
        run("""
                class Badge extends React.Component<{size: number}> {
                  props: {size: number};
                  state = {size: this.props.size};
                  render() { return <Text>{this.state.size}</Text>; }
                }
                export default () => <Badge size={40} />;
                """);
        assertThat(texts()).containsExactly("40");
    }

    @Test
    void flowCastsAreStripped() {
        run("""
                const as = [1] as $ReadOnlyArray<?number>;
                const sizes = {small: 2} as const;
                console.log(as, (sizes as any as {| +small: number |}).small + 1);
                export default (() => null) as React.ComponentType<{...}>;
                """);
        assertThat(logged).containsExactly("[1] 3");
    }

    @Test
    void loopsMeanTheSameWhereverTheyStand() {
        run("""
                const seen = [], kind = 1, named = {for: 'f', while: 'w', do: 'd'};
                if (!kind) for (;;); else seen.push('else');
                outer: for (const a of [1, 2]) for (;;) { seen.push(a); continue outer; }
                one: two: while (true) { for (;;) break one; }
                switch (kind) { case kind: for (const key in named) seen.push(named[key]); default: while (false); }
                do { seen.push(`${{}.a}`); } while (false)
                while (false);
                console.log(seen.join());
                export default () => null;
                """);
        assertThat(logged).containsExactly("else,1,2,f,w,d,undefined");
        run("do if (false) while (true); while (false); console.log('bare'); export default () => null;");
        assertThat(logged).endsWith("bare");
    }

    @Test
    void anExportedFunctionCanBeCalledThroughACycle() {
        write(
                "a.js",
                "import {b} from './b'; export function one() { return 1; } export default async function two() {} export {b};");
        write("b.js", "import two, {one} from './a'; export const b = one() + two.name;");
        run("import {b} from './a'; console.log(b); export default () => null;");
        assertThat(logged).containsExactly("1two");
    }

    @Test
    void theDefaultOfACommonJsModuleCanBePassedOn() {
        write("data.json", "[1]");
        write("index.js", "export {default as data} from './data.json';");
        run("import {data} from '.'; console.log(data); export default () => null;");
        assertThat(logged).containsExactly("[1]");
    }

    @Test
    void enumsHashbangsAndImportMetaWork() {
        write("part.js", "#!/usr/bin/env node\nexport enum Suit {Hearts} export const mode = import.meta.env.MODE;");
        run("import {Suit, mode} from './part'; console.log(Suit.Hearts, mode); export default () => null;");
        assertThat(logged).containsExactly("Hearts production");
    }
}
