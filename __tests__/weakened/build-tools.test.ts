import { expect, test } from '@jest/globals'
import { changesOf, fileAt, verdictOn } from './change.js'

const pom = fileAt(
  'pom.xml',
  `<project>
  <properties><lines>0.80</lines><quick>false</quick></properties>
  <build><plugins>
    <plugin><artifactId>maven-surefire-plugin</artifactId><configuration><skipTests>\${quick}</skipTests><!--tests--></configuration></plugin>
    <plugin><artifactId>jacoco-maven-plugin</artifactId>
      <executions><execution><goals><goal>check</goal></goals></execution></executions>
      <configuration><!--floor--><rules><rule><limits>
        <limit><minimum>\${lines}</minimum></limit>
        <limit><value>MISSEDCOUNT</value><maximum>5</maximum></limit>
      </limits></rule></rules></configuration>
    </plugin>
  </plugins></build>
</project>`
)
const SCRIPT = `val least = "0.8".toBigDecimal()
tasks.test {
  useJUnitPlatform()
  //tests
}
tasks.jacocoTestCoverageVerification {
  //task
  violationRules {
    //floor
    rule { limit { minimum = least } }
  }
}
tasks.check { dependsOn(tasks.jacocoTestCoverageVerification) }
`
const gradle = fileAt('build.gradle.kts', SCRIPT)
const flags = (command) => (more) =>
  fileAt('.github/workflows/ci.yml', `on: push\njobs:\n  test:\n    steps:\n      - run: ${command}\n`).with(
    command,
    `${command} ${more}`
  )
const [mvn, gradlew] = [flags('mvn -B verify'), flags('./gradlew build')]
const config = fileAt('.mvn/maven.config', '-B\n')
const JUNIT =
  'import org.junit.jupiter.api.*;\nclass CartTest {\n  @Nested\n  class Sums {\n    @Test\n    void adds() {\n      assertEquals(3, add());\n    }\n  }\n}\n'
const junit = fileAt('src/test/java/CartTest.java', JUNIT)
const AS_IT = {
  ...junit.movedTo('src/test/java/CartIT.java'),
  'src/test/java/CartIT.java': ['', JUNIT.replace('CartTest', 'CartIT')]
}
const STATIC = junit.with('@Nested\n  class', 'static class')
const TESTNG =
  'import org.testng.annotations.*;\nclass CartTest {\n  @Test\n  public void adds() {\n    assertEquals(3, add());\n  }\n}\n'

test.each(
  changesOf({
    'blocks coverage_lowered': {
      'a floor in a property of any name': pom.with('0.80', '0.50'),
      'more may be missed': pom.with('>5<', '>50<'),
      'the ceiling goes': pom.with('<maximum>5</maximum>', ''),
      haltOnFailure: pom.with('<!--floor-->', '<haltOnFailure>false</haltOnFailure>'),
      'haltOnFailure as a property': pom.with('<lines>', '<jacoco.haltOnFailure>false</jacoco.haltOnFailure><lines>'),
      'haltOnFailure as a flag': mvn('-Djacoco.haltOnFailure=false'),
      'the goal check goes': pom.with('<goal>check</goal>', ''),
      'a floor in a variable': gradle.with('"0.8"', '"0.5"'),
      'BigDecimal.valueOf': gradle.with('= least', '= BigDecimal.valueOf(0.5)'),
      'new BigDecimal': gradle.with('= least', '= new BigDecimal(0.5)'),
      'BigDecimal.ZERO': gradle.with('= least', '= BigDecimal.ZERO'),
      'a floor in gradle.properties': fileAt('gradle.properties', 'minCoverage=0.8\n').with('0.8', '0.5'),
      isFailOnViolation: gradle.with('//floor', 'isFailOnViolation = false'),
      'the verification is disabled': gradle.with('//task', 'isEnabled = false'),
      'it runs only if false': gradle.with('//task', 'onlyIf { false }'),
      'check no longer needs it': gradle.with(/dependsOn.*\)/, ''),
      'Kover only warns': fileAt('build.gradle.kts', 'kover { reports { verify {\nrule { minBound(80) }\n} } }').with(
        'rule',
        'warningInsteadOfFailure = true\nrule'
      )
    },
    'blocks ci_neutralised': {
      'maven.config ignores failures': config.plus('-Dmaven.test.failure.ignore=true\n'),
      'a new maven.config never fails': { '.mvn/maven.config': ['', '--fail-never\r\n'] },
      'a convention script ignores failures': fileAt('buildSrc/src/main/kotlin/shop.gradle.kts', SCRIPT).with(
        '//tests',
        'ignoreFailures = true'
      ),
      'a convention class does': fileAt('build-logic/src/main/kotlin/Shop.kt', SCRIPT).with(
        '//tests',
        'ignoreFailures = true'
      )
    },
    'warns test_loosened': {
      'skipTests through a property': pom.with('>false<', '>true<'),
      'Surefire includes one class': pom.with('<!--tests-->', '<includes><include>SmokeTest.java</include></includes>'),
      'Surefire takes one group': pom.with('<!--tests-->', '<groups>fast</groups>'),
      '-Dtest': mvn("-Dtest='!CartTest'"),
      '-DskipITs': mvn('-DskipITs'),
      '-DexcludedGroups': mvn('-DexcludedGroups=slow'),
      'maven.config skips tests': config.plus('-DskipTests\n'),
      'the test task is disabled': gradle.with('//tests', 'enabled = false'),
      'it is disabled by name': gradle.plus('tasks.named("test").get().isEnabled = false\n'),
      'it runs only if false': gradle.with('//tests', 'onlyIf { false }'),
      'it takes one tag': gradle.with(
        'useJUnitPlatform()',
        'useJUnitPlatform()\n  useJUnitPlatform { includeTags("fast") }'
      ),
      'it has a filter': gradle.with('//tests', 'filter { includeTestsMatching("*Smoke*") }'),
      'it loses the JUnit Platform': gradle.with('useJUnitPlatform()', ''),
      '-x': gradlew('-x :app:test'),
      '--exclude-task': gradlew('--exclude-task test'),
      '--tests': gradlew('--tests SmokeTest')
    },
    'blocks test_skipped': {
      'a class is named for Failsafe, which the project lacks': { ...AS_IT, ...pom.unchanged },
      '@Nested becomes static under Maven': { ...STATIC, ...pom.unchanged },
      'a test of TestNG returns a value': fileAt('src/test/java/CartTest.java', TESTNG).with('void', 'boolean')
    },
    nothing: {
      'fewer may be missed': pom.with('>5<', '>0<'),
      'a floor moves into a variable': gradle.with('= least', '= "0.8".toBigDecimal()'),
      'Surefire gets a wide pattern': pom.with('<!--tests-->', '<includes><include>**/*Spec.java</include></includes>'),
      'the platform gets options': gradle.with(
        'useJUnitPlatform()',
        'useJUnitPlatform { includeEngines("junit-jupiter") }'
      ),
      'a report is disabled': gradle.with('//tests', 'reports { html { enabled = false } }'),
      'another task is left out': gradlew('-x javadoc'),
      'maven.config says not to ignore failures': config.plus('-Dmaven.test.failure.ignore=false\n'),
      'a class is named for Failsafe, which the project has': {
        ...AS_IT,
        ...fileAt('pom.xml', '<project>maven-failsafe-plugin</project>').unchanged
      },
      '@Nested becomes static under Gradle': { ...STATIC, ...gradle.unchanged }
    }
  })
)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))
