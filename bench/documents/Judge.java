// Prints for each file of a folder whether its format's own tool accepts it: the XLIFF 1.2 schema, or
// Okapi for XLIFF 2 and IDML. For IDML it adds the words in small letters that Okapi extracts.
import java.io.File;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import net.sf.okapi.common.LocaleId;
import net.sf.okapi.common.resource.RawDocument;
import net.sf.okapi.filters.idml.IDMLFilter;
import net.sf.okapi.lib.xliff2.reader.XLIFFReader;

public class Judge {
  static Source resource(String path) {
    return new StreamSource(Judge.class.getResourceAsStream("/net/sf/okapi/lib/" + path));
  }

  static String smallWords(File file) {
    var words = new TreeSet<String>();
    try (var filter = new IDMLFilter()) {
      filter.open(new RawDocument(file.toURI(), "UTF-8", LocaleId.ENGLISH, LocaleId.GERMAN));
      while (filter.hasNext()) {
        var event = filter.next();
        if (!event.isTextUnit()) continue;
        var text = event.getTextUnit().getSource().getCodedText();
        Pattern.compile("\\p{Ll}{3,}").matcher(text).results().forEach(x -> words.add(x.group()));
      }
    }
    return String.join(" ", words);
  }

  public static void main(String[] arguments) throws Exception {
    var factory = SchemaFactory.newDefaultInstance();
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    var schema = factory.newSchema(new Source[] {
      resource("xliff2/informativeCopiesOf3rdPartySchemas/w3c/xml.xsd"),
      resource("verification/xliff-core-1.2-transitional.xsd"),
    });
    for (var file : new File(arguments[0]).listFiles()) {
      var name = file.getName();
      try {
        if (name.startsWith("xliff-2")) XLIFFReader.validate(file);
        if (name.startsWith("xliff-1")) schema.newValidator().validate(new StreamSource(file));
        System.out.println(name + "\taccepted\t" + (name.startsWith("idml") ? smallWords(file) : ""));
      } catch (Exception error) {
        System.out.println(name + "\trejected\t" + error.toString().replaceAll("\\s+", " "));
      }
    }
  }
}
