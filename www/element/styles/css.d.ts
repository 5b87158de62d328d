declare module "*.css" {
  /** The style sheet, bundled and minified. */
  const text: string;
  export default text;
}
