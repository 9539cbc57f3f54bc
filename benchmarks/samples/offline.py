"""Small projects that need no registry. The JVM's take their libraries from Debian's packages."""

from benchmarks.samples import Project

_DEBIAN = "file:///usr/share/maven-repo"
_PLUGINS = {"resources": "3.3.0", "compiler": "3.10.1", "surefire": "2.22.3"}
_JAVA = {
    "src/main/java/Sum.java": "class Sum { static int of(int a, int b) { return a + b; } }",
    "src/test/java/SumTest.java": """
public class SumTest {
    @org.junit.Test public void adds() throws Exception {
        java.io.File.createTempFile("sum", ".txt");
        org.junit.Assert.assertEquals(5, Sum.of(2, 3));
    }
}""",
    ".gitignore": "target/\nbuild/\n.gradle/\n",
}
_POM = f"""<project>
<modelVersion>4.0.0</modelVersion>
<groupId>sample</groupId><artifactId>sum</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source>
<maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency>
<groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version><scope>test</scope>
</dependency></dependencies>
<build><plugins>{
    "".join(
        f"<plugin><artifactId>maven-{name}-plugin</artifactId><version>{version}</version></plugin>"
        for name, version in _PLUGINS.items()
    )
}</plugins></build>
</project>"""
_SQL = {
    "total.sql": "CREATE TEMP VIEW total AS SELECT 2 + 3 AS cents;\n",
    "Makefile": 'test:\n\ttest "$$(psql "$$DATABASE" -qAt -f total.sql -c "TABLE total")" = 5\n',
}


def offline(postgres_programs, postgres_port):
    own_server = (
        f"export PATH={postgres_programs}:$PATH PGDATA=$(mktemp -d); "
        "initdb --username=test --no-sync; postgres -k /tmp"
    )
    return [
        Project(
            "crate-with-mirror",
            "Cargo",
            ("src/lib.rs", "2 + three", "2 * three"),
            files={
                "Cargo.toml": '[package]\nname = "sum"\nversion = "1.0.0"\nedition = "2021"\n'
                '[dependencies]\nthree = "1"\n',
                "src/lib.rs": "pub fn sum() -> u8 { 2 + three::THREE }\n"
                "#[test] fn adds() { assert_eq!(sum(), 5) }\n",
                ".gitignore": "target/\n",
            },
            in_home={
                ".cargo/config.toml": '[source.crates-io]\nreplace-with = "mirror"\n'
                '[source.mirror]\ndirectory = "mirror"\n',
                "mirror/three/Cargo.toml": '[package]\nname = "three"\nversion = "1.0.0"\n',
                "mirror/three/src/lib.rs": "pub const THREE: u8 = 3;\n",
                "mirror/three/.cargo-checksum.json": '{"files": {}}',
            },
        ),
        Project(
            "go-module",
            "Go",
            ("sum.go", "a + b", "a - b"),
            files={
                "go.mod": "module example.com/sum\n\ngo 1.19\n",
                "sum.go": "package sum\n\nfunc Of(a, b int) int { return a + b }\n",
                "sum_test.go": 'package sum\n\nimport "testing"\n\n'
                "func TestOf(t *testing.T) { t.TempDir(); if Of(2, 3) != 5 { t.Fail() } }\n",
            },
        ),
        Project(
            "maven-project",
            "Maven",
            ("src/main/java/Sum.java", "a + b", "a - b"),
            files=_JAVA | {"pom.xml": _POM},
            in_home={
                ".m2/settings.xml": "<settings><mirrors><mirror><id>debian</id>"
                f"<mirrorOf>*</mirrorOf><url>{_DEBIAN}</url></mirror></mirrors></settings>"
            },
        ),
        Project(
            "gradle-project",
            "Gradle",
            ("src/main/java/Sum.java", "a + b", "a - b"),
            files=_JAVA
            | {
                "build.gradle": "apply plugin: 'java'\n"
                f"repositories {{ maven {{ url = '{_DEBIAN}' }} }}\n"
                "dependencies { testImplementation 'junit:junit:4.x' }\n"
            },
        ),
        Project(
            "postgresql-as-service",
            "Make",
            ("total.sql", "2 + 3", "2 * 3"),
            files=_SQL,
            edits={
                "services": [own_server],
                "env": {"DATABASE": "postgresql://test@localhost/postgres"},
            },
        ),
        Project(
            "postgresql-of-machine",
            "Make",
            ("total.sql", "2 + 3", "2 * 3"),
            files=_SQL,
            edits={
                "forward_ports": [postgres_port],
                "env": {"DATABASE": f"postgresql://test@localhost:{postgres_port}/postgres"},
            },
        ),
    ]
