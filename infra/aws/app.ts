import { App, type AppProps, Validations } from "aws-cdk-lib";
import { AwsSolutionsChecks } from "cdk-nag";
import { readOptions } from "./options.ts";
import { KarnoffelStack } from "./stack.ts";

/** Synthesis fails on any cdk-nag finding that has no stated reason. */
export function karnoffelApp(props?: AppProps): App {
  const app = new App(props);
  new KarnoffelStack(app, "Karnoffel", readOptions(app.node.getAllContext()));
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  return app;
}
